title: oncobench 演示
language: zh
cases: [occult-invasion]
prompt: short
repeats: 3
cohort:
  synthetic: {patients: 300}
  models:
    - {name: 完全遵循指南, model: baseline/guideline}
    - {name: 一律治疗, model: baseline/treat-everything}
  guidelines: [nccn]
