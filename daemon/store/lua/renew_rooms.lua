local lost = {}
for i = 2, #ARGV do
  if redis.call('PEXPIRE', KEY_ROOM .. ARGV[i], ARGV[1]) == 0 then lost[#lost + 1] = ARGV[i] end
end
return lost
