local function unlist(id)
  redis.call('ZREM', KEY_LIVE, id)
  redis.call('ZREM', KEY_TV, id)
end
