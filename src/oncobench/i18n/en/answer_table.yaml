# The headings and cells of a table of answers. `|` parts the ways of writing one.
column:
  answer: answer | response | reply | output | completion | answer text | model answer | model response
  case: case | case id | patient | patient id
  prompt: prompt | question | input
  language: language | lang
  model: model | model name
  run: 'run | run number | run no | run no. | run # | repeat | attempt'
  time: time | date | timestamp | created at
  version: version | model version
  web_search: web search | search | searched
  first_reply: first reply
  thinking: thinking | reasoning | reasoning content
  stop_reason: stop reason | finish reason
language:
  en: en | english
  zh: zh | zh-cn | chinese
web_search:
  searched: yes | y | true | on | 1
  not_searched: no | n | false | off | 0
