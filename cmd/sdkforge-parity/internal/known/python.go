package known

var python = []Rule{}
