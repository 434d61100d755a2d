exports.width = 80;
