-- The ban that a value of KEY_BANS describes, unless there is none or it has run out.
local function ban_in_force(text, at_ms)
  local ban = text and cjson.decode(text)
  return ban and (ban.until_ms == 0 or ban.until_ms > at_ms) and ban or nil
end
