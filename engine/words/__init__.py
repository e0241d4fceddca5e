"""Words: a `word_list`, its `alphabets`, `familiarity`, the `built_in` lists, and `entries`."""
