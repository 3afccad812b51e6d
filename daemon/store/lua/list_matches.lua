-- uses: read_page
return read_page(KEY_LIVE, ARGV[1], tonumber(ARGV[2]))
