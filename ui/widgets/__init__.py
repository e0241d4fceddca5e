"""What several views draw: mostly functions that return nodes or changes for `page.draw`."""
