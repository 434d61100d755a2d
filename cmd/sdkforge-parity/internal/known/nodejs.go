package known

var nodejs = []Rule{}
