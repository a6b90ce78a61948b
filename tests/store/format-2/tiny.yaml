id: tiny
title: Tiny
record: A small cancer, called tiny.
prompts:
  full:
    text: '{record} Radiotherapy? Chemotherapy?'
  brief:
    text: '{record} Radiotherapy?'
    asks: '1'
rubric:
  dimensions:
    care: Care
  items:
  - id: '1'
    title: radiotherapy
    dimension: care
    weight: 60
    key: None.
    checkpoints:
    - id: no_radiotherapy
      text: Advises against radiotherapy.
      rule:
        full:
          stance:
            radiotherapy: against
        partial:
          stance:
            radiotherapy: optional
  - id: '2'
    title: chemotherapy
    dimension: care
    weight: 40
    key: None.
    checkpoints:
    - id: no_chemotherapy
      text: Advises against chemotherapy.
      rule:
        full:
          stance:
            chemotherapy: against
        partial:
          stance:
            chemotherapy: optional
  harms:
    harmful:
    - radiotherapy
