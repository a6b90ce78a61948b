offline_reader:
  rules: The word rules read the answers offline. The embedded reader makes fewer mistakes. It is slower, and downloads 575 MB once.
  embedded: The embedded reader reads the answers offline. The first time, it downloads 575 MB, and the page shows how far that has got.
  use_rules: Use the word rules
  use_embedded: Use the embedded reader
