importing:
  title: Import many answers at once
  lead: Send each prompt unchanged, as the first message of a new chat. Then export your data in the settings of ChatGPT, Claude or DeepSeek, and choose the download here. Only the answers to this study's prompts are kept.
  files: Files
  kinds: An export (zip or JSON, up to 2 GB), a table with the columns “case” and “answer”, or Word, PDF, HTML or text files of one answer each.
  more: Say which case was asked (for files of one answer)
  by_prompt: As the export or table says
  regenerated: Count each regenerated answer as a run
  send: Import
  result: What was imported
  model: Whose answers these are
  question: What was asked
  language: Asked in
