-- A match's facts (docs/http-api.md), in which JSON's null reads as nil.
local function read_facts(text)
  local function drop_nulls(fields)
    for name, value in pairs(fields) do
      if value == cjson.null then fields[name] = nil end
    end
    return fields
  end
  local facts = drop_nulls(cjson.decode(text))
  facts.seats = facts.seats or {}
  for _, seat in ipairs(facts.seats) do drop_nulls(seat) end
  return facts
end
