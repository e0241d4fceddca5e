from dom import Document, Window

document: Document
window: Window
