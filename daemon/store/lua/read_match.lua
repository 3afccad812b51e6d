-- uses: read_match
return {0, {read_match(ARGV[2], ARGV[1])}}
