from ui.home import show

show()
