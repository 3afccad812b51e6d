-- The store's scripts, as Redis runs them.
std = "lua51"
read_globals = { "redis", "cjson", 'cmsgpack', "ARGV" }
max_line_length = 110
