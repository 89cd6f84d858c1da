"""The referee as a web page. The page, in `page/`, shows what these modules send it."""
