-- uses: read_match
return {0, {read_match(ARGV[1])}}
