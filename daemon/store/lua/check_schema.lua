local found = redis.call('GET', KEY_SCHEMA)
if not found then redis.call('SET', KEY_SCHEMA, ARGV[1]) end
return found or ARGV[1]
