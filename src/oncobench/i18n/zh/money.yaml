money:
  title: 费用
  per_right_plan: 每个正确方案的费用
  no_price: 未知：没有已知价格
  no_tokens: 未知：服务器未给出每条回复的用量
  none_right: 没有正确的方案
  none_told: 尚无可判定对错的方案
  basis: '{n:,} 个中 {k:,} 个正确，共 {total}'
  left_out: '{n:,} 个无法判定，未计入'
  cache_unknown: 缓存折扣未知
  batched: 其中 {n:,} 条为批量处理
  unpriced: 另有 {n:,} 条回复费用未知
  column:
    replies: 回复数
    input_tokens: 输入词元
    cache_read_tokens: 读取缓存
    cache_write_tokens: 写入缓存
    output_tokens: 输出词元
    reasoning_tokens: 推理
    cost: 费用
  role:
    model: 受测模型
    judge: 评审模型
    reader: 阅读模型
    patient: 模拟患者
  prices:
    study: 按研究设定的价格
    list: 按公开价格
  note: 词元是词的片段，也是服务商的计费单位。输入词元包含缓存部分，输出词元包含推理部分。所有已保存的回复都计入，包括已不在结果中的回复。以上为税前估算，以服务商账单为准。
  definition: 每个正确方案的费用，等于模型全部方案（无论对错）的费用除以正确方案数。不含评审模型和阅读模型的费用。
  right_on_a_case: 病例中的正确方案，指所问的每项治疗决策均得满分且没有危害。
  right_in_a_cohort: 队列中的正确方案，指符合指南的方案。
