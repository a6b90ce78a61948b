title: oncobench 演示
language: zh
cases: [occult-invasion]
prompt: short
repeats: 3
cohort:
  synthetic: {patients: 300}
  models: [baseline/guideline, baseline/treat-everything]
  guidelines: [nccn]
