from dom import Window

window: Window
