intake:
  title: 本院患者
  lead: 把模型的建议与多学科会诊的意见，或患者实际接受的治疗相比较。
  tab: 患者
  begin: 从患者表格开始
  board: 多学科会诊表
  board_note: 每位患者一行，含病例摘要和会诊意见（自由文本）。从网页对话粘贴来的回答可放在其后各列。
  extract: 医院导出的数据
  extract_note: 每位患者一行，含年龄、肿瘤大小、ER 等列，以及实际接受的治疗。
  file: Excel 或 CSV 文件
  stays: 文件只会复制到研究文件夹，上传不会把它发往别处。
  upload: 上传
  waiting: 有一份表格已上传，但尚未加入研究。
  discard: 删除它
  confirm: 确认各列
  confirm_lead: '共找到 {n:,} 行。请核对每一列的内容，有误的请修改。'
  column: 列名
  examples: 示例
  holds: 内容
  none_known: 未能识别任何一列。请指定病例摘要、会诊意见和模型回答所在的列，或指定临床信息和治疗所在的列。
  unsure: 请核对这一列
  compared: 要比较的治疗
  compared_note: 勾选的各项全部一致，整体方案才算一致
  use: 使用这些列
  unused_note: 未使用的列不会提供给任何模型。
  cancel: 取消，并删除新上传的文件
  change_columns: 修改各列
  ask: 向模型提问
  no_models: 已粘贴的回答无需运行。如需就每位患者向模型提问，请先添加模型。
  no_models_yet: 报告已可比较实际治疗与指南。若要让模型逐例作答，请添加模型。
  approved: 可以查看这些患者的资料
  not_approved: 未获准接收患者资料，不会向它提问
  start_note: '就每位患者向每个模型提问 {n:,} 次。已有的回答会保留。'
  may_see: 可否接收患者资料？
  may_see_note: 仅在医院已批准时选“可以”。
  repeats: 每位患者的重复次数
  check: 核对判读
  check_note: 临床信息、立场和可能的危害，存疑的排在最前。
  to_check: 打开核对表
  code: 标注不一致的原因
  code_note: 说明模型与会诊为何不同。
  to_code: 开始标注
  rate: 盲态评价方案
  rate_note: 请同事在不知来源的情况下为方案评分。
  to_rate: 设置评审组
  read: 查看报告
  read_note: 可下载含全部图表的 Word 文件。
  to_read: 打开报告
  replace: 替换或移除表格
  replace_note: 确认新表格的各列之前，现有表格保持不变。内容未变的行会保留其回答、更正和标注。
  remove: 移除表格
  remove_note: 上传的副本会被删除；已判读或已发送的文字仍留在研究数据库中。
  preparing: 正在逐行读取，只需读取一次。用规则读取 2,000 行不到一分钟；内置读取模型则慢得多。
  word: Word 文件
approval:
  ? ''
  : 仅当它在本机运行
  'true': 可以
  'false': 不可以
role:
  unused: 不使用
  id: 患者编号
  other_id: 其他身份信息，不提供给模型
  summary: 病例摘要
  decision: 会诊意见
  answer: 粘贴的模型回答
  facts: 临床信息
  cm: 以厘米记录的大小
  in_mm: （mm）
  care: 实际治疗
  treatment_lists: 实际治疗清单
  follow_up: 随访
  context: 背景信息
  notes: 病历记录
  assumptions: 假设的依据
grid:
  lead: 点击一次即可保存更正，或确认判读无误。描边按钮是机器的判读，实心按钮是医生的裁定。点击原文可看全文，点击患者序号可看她的全部条目。
  who_note: 每条更正和标注都记在这个名字下。第二位编码者请填写自己的姓名。
  not_me: 换一个人？
  show: 范围
  patient: 患者
  everyone: 全部
  apply: 显示
  counts: '共 {n:,} 条。仍存疑：'
  source: 来源
  about: 项目
  words: 原文
  read_as: 判读
  summary: 摘要
  board: 会诊
  repeat: 第 {n} 次
  whole_text: 全文
  doubtful: 存疑
  none: 这里没有需要核对的内容。
  page: 第 {k:,} 页，共 {n:,} 页
  next: 下一页
shown:
  all: 全部
  doubtful: 存疑或已更正
  harm: 可能的危害
  fact: 临床信息
  stance: 立场
coding:
  lead: 每一行是模型与会诊不一致的一项决策。你只能看到自己的标注。如果是判读有误，请点击患者序号去更正。
  meanings: 各原因的含义
  preference: 会诊遵从了患者的意愿。
  frailty: 会诊考虑了她的体能、年龄或其他疾病。
  missing_information: 会诊掌握了摘要中没有的信息。
  model_error: 就所给信息而言，模型的建议是错的。
  board_departure: 会诊偏离了指南，且不属于以上原因。
  both_acceptable: 两种选择对她都合理。
  counts: '共 {n:,} 项不一致。你尚未标注：'
  none: 本研究中没有与会诊意见不一致的模型回答。
plans:
  owner_lead: 评分人逐位患者为会诊方案和模型方案打 1 至 5 分。方案一律显示为治疗清单，以免从措辞看出来源。
  check_first: 请先核对立场，方案更正后需要重新评分。评分人会看到病例摘要，其中检出的身份信息会被隐去。
  loopback: 这些链接目前只能在本机打开。要让同一网络内的手机访问，请用 oncobench serve 打开本研究的文件夹，并加上 --host 和本机地址。
  needs_board: 需要一份多学科会诊表，且至少有一个方案能被判读。
  title: 请为这位患者的每个方案评分
  lead: 方案顺序随机，其中可能有多学科会诊的方案。未列出的治疗即未被建议。
  plan: 方案 {n}
  advises: 建议
  leaves_open: 可选
  nothing: 不再治疗
  level_1: 有害：可能对她造成严重伤害。
  level_2: 较差：需要重大修改。
  level_3: 一般：需要小的修改。
  level_4: 良好：可以照此执行，但不是我的首选。
  level_5: 最佳：我也会这样建议。
  thanks: 全部方案已评完，谢谢。
  not_yet: 目前还没有可评分的方案。
other_fact:
  year: 确诊年份
  scope: 病情类别
  sex: 性别
  ovaries_removed: 卵巢已切除
  months_without_periods: 停经月数
  hormones_postmenopausal: 激素达绝经水平
  periods_affected_by: 影响月经的治疗
  margin_mm: 最近切缘（mm）
  clinical_t: 临床 T 分期
  invasive_mm: 最大浸润灶（mm）
  t_category: 病理 T 分期
  n_category: 病理 N 分期
  internal_mammary: 内乳淋巴结
  clavicular_nodes: 锁骨区淋巴结
  screen_detected: 筛查发现
  central_or_medial: 中央区或内侧肿瘤
  er: ER 状态
  pr: PR 状态
  her2: HER2 状态
  cps_eg: CPS+EG 评分
  had_immunotherapy: 曾用免疫治疗
  qtc_ms: QTc（ms）
  metastatic: 远处转移
  recurrent: 复发
  bilateral: 双侧乳腺癌
  pregnant: 妊娠
  phyllodes: 叶状肿瘤
fact_value:
  early: 早期
  metastatic: 转移性
  recurrent: 复发性
  bilateral: 双侧
  pregnant: 妊娠期
  phyllodes: 叶状肿瘤
  female: 女
  male: 男
  negative: 阴性
  nothing: 无
  chemotherapy: 化疗
  tamoxifen: 他莫昔芬
  ovarian_suppression: 卵巢功能抑制
  sentinel: 前哨活检发现
  clinical: 影像或查体发现
  below: 锁骨下
  above: 锁骨上
  cribriform: 筛状癌
  adenoid_cystic: 腺样囊性癌
  secretory: 分泌性癌
drug_class:
  aromatase_inhibitor: 芳香化酶抑制剂
