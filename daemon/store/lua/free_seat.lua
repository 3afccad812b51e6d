return redis.call('HDEL', KEY_ROOM .. ARGV[1], 'full')
