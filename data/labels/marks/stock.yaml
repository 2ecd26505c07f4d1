# Stock parentheses that readers take as manner, not as doubt.
statement:
  - "as it were"
  - "so to speak"
  - "if you will"
  - "i dare say"
  - "i daresay"
  - "i reckon"
  - "we reckon"
  - "i declare"
  - "you know"
  - "you see"
