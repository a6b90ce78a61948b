cases:
- tiny.yaml
models:
- name: m
  model: openai/m
  base_url: http://127.0.0.1:43573/v1
cohort:
  source: ward.csv
  mapping: ward.yaml
  guidelines:
  - nccn
judge:
  name: referee
  model: openai/referee
  base_url: http://127.0.0.1:43573/v1
repeats: 2
dialogues:
  sample: 1
  raters:
  - R1
  judge: false
