package known

var golang = []Rule{}
