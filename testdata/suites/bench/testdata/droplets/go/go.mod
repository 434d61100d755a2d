module example.com/droplets

go 1.22
