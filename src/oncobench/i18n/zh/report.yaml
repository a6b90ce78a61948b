# 报告的中文用语，键名与 en/report.yaml 一一对应。{花括号} 中的内容由报告自动填入。
page:
  baseline_count: "{n} 个基线"
  lang: zh-Hans
  own_name: 中文
  kicker: 大语言模型乳腺癌诊疗决策评测
  conclusion: 结论
  models: 各模型详情
  cases: 全部病例
  case_number: 病例 {n}
  case_count: "{n} 个病例"
  model_count: "{n} 个模型"
  example_count: "{n} 组编写示例"
  run_count: 共 {n} 次测试，{k} 次已评分
  more_rows: 另有 {n} 项结果见后文。
  disclaimer: 本报告仅用于评测大语言模型，不构成医疗建议，不得用于任何真实患者的诊疗。
  print: "单独打印本页"
mark:
  last: "{list}和{last}"
  comma: 、
  more: "{list} 及另外 {n} 个"
  aside: "{main}（{note}）"
  pair: "{name}：{value}"
  span: "{low}～{high}"
  of: "{k}/{n}"
  runs: 第 {list} 次
  run_count: "{n} 次"
  seconds: "{n} 秒"
  no_spread: 无波动
  no_interval: 无法估计区间
  unknown: 未知
  unrecorded: 未记录
  none: 无
  space: ""
label:
  model: 模型
  case: 病例
  prompt: "{name}提示词"
  no_prompt: 提示词不详
  set: 第 {n} 组
  stale: 已过期
  graded_by: 由{grader}评分
verdict:
  baselines: 参与排名的只有基线。基线用于衡量分数的含义，并非模型。
  empty: 暂无结果。请先运行评测，或导入回答、评分。
  unscored: 尚无任何一次测试得到评分，无法排名。
  unranked: 现有评分均不能参与排名，各模型的得分见后文。
  alone: "{model} 在 {n} 次测试中平均得 {mean} 分（{interval}），满分 100。"
  ahead: "{model} 以 {mean} 分（满分 100）居首，与其余模型的差异均有统计学意义。"
  level: "{model} 得分最高，为 {mean} 分（满分 100），但对 {others} 的领先尚未证实。"
  harm: "已确认 {n} 份回答含有害建议，来自 {models}。"
  caution: "{n} 份回答中未发现明确的有害建议，但有 {k} 份把有害治疗列为可选。"
  clean: 已筛查的 {n} 份回答中未发现有害建议，但这不足以证明安全。
  unread: 安全性未知：{n} 份回答所用语言无法由离线规则筛查有害建议，可改用评审模型。
  safety_unknown: 安全性未知：没有可供筛查有害建议的回答原文。
  tied: "{model} 与 {others} 持平，均为 {mean} 分（满分 100）。"
  example: "{model}并非模型，得分为 {mean} 分。"
  rescored: "计入医生已给出的评分后，均分为 {list}。"
  possible: "{n} 份回答疑似有害，来自 {models}：尚未排除危害。"
ranking:
  title: 排名
  rank: 名次
  across: 综合 {n} 个病例
  note: "按均分排序；标有“?”或“未证实”的名次在增加测试后可能改变。有害建议独立于总分，单独列出。"
  unranked: "未参与排名"
  no_score: 无评分
  left_out: 缺少同一评分方、同一口径的得分，未参与排名
  pairs: 两两比较
  higher: 均分较高
  lower: 均分较低
  difference: 差值（置信区间）
  separated: 差异有统计学意义
  inseparable: 尚不能区分
  pairs_note: 各区间已作多重比较校正，整体置信水平为 95%。
  unproven: "未证实"
  interval: "95% 区间：{interval}"
  rescored: "已计入医生评分；排名依据自动评分 {mean}"
quality:
  title: "水平（满分 100）"
  strong: "接近参考答案"
  fair: "有欠缺"
  weak: "较差"
steadiness:
  title: "各次回答是否稳定"
  stable: "目前稳定"
  unstable: "不稳定"
  reverses: "结论不稳定"
  too_few: "次数太少，无法判断"
  not_independent: "同一对话无法判断"
  fixed: "固定回答"
  cases: "{n} 个病例中的 {k} 个"
  range: "{n} 次测试，最多相差 {range} 分"
  same: "{n} 次得分相同"
  reversals: "前后不一：{list}"
unranked:
  stale: "已过期：病历、提示词或参数已更改，或本研究已不再包含它。"
  no_score: "尚无任何一次得到评分（{states}）。"
  no_ranking: "没有按相同条件评分的其他结果。"
  no_answers: "只有评分而无回答原文，不知问了什么。"
  prompt: "提问方式不同（{prompt}）。"
  grader: "评分方式不同：由{grader}评分，{basis}。"
  wording: "提示词的措辞不同。"
  cases: "参与排名的病例中，它完成的太少。"
settle:
  always: "{higher} 的每一次都高于 {lower} 的每一次，平均高 {gap} 分，但次数太少，仍可能出于偶然。{remedy}"
  mean: "{higher} 平均比 {lower} 高 {gap} 分，可能出于偶然。{remedy}"
  level: "{higher} 与 {lower} 均分相同。{remedy}"
  runs: "各再测约 {n} 次（共 {total} 次）可望在本病例上分出高下。"
  cases: "再增加约 {n} 个病例（共 {total} 个）可望分出高下。"
  close: "两者过于接近，在可行的测试量内难以区分。"
  one_run: "仅一次测试看不出波动，请各测至少三次。"
  fresh: "只有每次新开对话重测，才能分出高下。"
published:
  title: "原研究口径"
  all: "含全部项目，不论是否问及"
  cited: "有引用方可得满分"
  no_stars: "有（疑似）危害，不评星"
  note: "请引用大字显示的得分，它只计提示词问及的内容。原研究口径用于与 Tan Haosheng 的研究比较：计入全部项目，提示词要求引用时还须有引用。有害建议独立于这两种得分。"
matrix:
  title: 各病例得分
  key: "均分 · ▲ 有害次数 · △ 疑似有害 · ◆ 需警惕 · ? 安全性未知 · † 医生评分"
  note: "每格为均分。▲ 为已确认有害的次数，△ 为疑似有害的次数，◆ 为需警惕的次数，? 表示安全性未知，† 表示含医生评分。各格的评分方与提示词可能不同，比较模型请以排名为准。"
  more: 全部 {n} 个病例见后文
condition:
  text: 病历为文字
  screenshot: 病历为截图
  withheld: 未提供指南
  supplied: 提供指南
  fresh: 每次新开对话
  continued: 同一对话连续提问
effects:
  title: 测试条件
  note: 每行是同一模型的自身对照，各配对仅有一个条件不同，每个病例只计一次。区间未按行数作多重比较校正。有害建议按整份回答统计。
  change: 条件变化
  means: 均分
  difference: 效应（95% 区间）
  harms_before: 变化前的有害次数
  harms_after: 变化后的有害次数
  size: "{n} 个病例，{k} 个配对"
  left_out: "{n} 个配对因缺少评分未纳入"
  shared: 仅计双方都问及的评分点
  other_harms: 另有 {n} 次有害（被截断或未配对）
  factor: {prompt: 提示词, language: 语言, record: 形式, guideline: 指南, conversation: 对话}
  over: {cases: 跨病例, runs: 仅适用于本病例, "None": 各次回答并不独立}
citations:
  none: 未引用章节或页码
  count: "{n} 处引用"
  supported: 有依据
  wrong: 错误
  unverifiable: 无法核实
  older: "{n} 处引用旧版指南"
  bounds: 其余引用分别按错误和正确计，正确率为 {low} 至 {high}。
  against: {file: 对照所提供的指南文件, key: 对照病例的参考答案}
  reason:
    on_topic: 文件在该处涉及此主题。
    in_key: 参考答案列有此出处。
    in_unverified_key: 参考答案列有此出处，但其出处未全部核实。
    no_such_place: 文件中没有此位置。
    off_topic: 此主题在文件的别处，而不在该处。
    not_in_key: 参考答案中已核实的出处在别处。
    foreign: 引用的是其他指南。
    older: 引用的是旧版指南。
    other_source: 引用的是分期或病理手册。
    own_answer: 所指的似为回答本身的段落。
    not_numbered: 未指明具体的章节编号或页码。
    not_shown: 无法依据文件的分页或标题定位。
    no_topic: 未找到可供查对的主题。
    unclear: 此主题在相邻页，或该处文字很少。
    no_pointer: 参考答案没有已核实的出处可供判定。
corrected:
  title: 按医生随机抽样复核校正
  mean: 校正后均分（95% 区间）
  too_few: 尚不能给出：需复核 {n} 项，已复核 {k} 项
  automatic: 自动评分均分
  reviewed: 已复核的评分项
  disagreements: 与自动评分不一致的项数
  unknown: 跳过或非盲评，分别按 0 分和满分计
  waiting: 已评分，待抽样补齐后计入
  forecast: 再复核 {n} 项后的区间宽度
  note: 此为评分医生对这 {n} 份回答全部评分时的均分估计。区间不含新回答的波动，也不参与排名。
agreement:
  title: 评分一致性
  note: 等级指某项得零分、部分分或满分。95% 区间按整份回答重抽样，至少需要十份回答且出现过分歧。短横线表示该统计量在此无定义。
  blind: 未见自动评分时的评分
  shown: 见过自动评分后的评分
  inflated: 见过自动评分会抬高一致性，且这些回答并非随机样本。
  between: 评分医生之间
  against: 各评分方式对照医生，各医生对照其他医生
  size: "{n} 份回答中的 {k} 项评分"
  rated_by_all: 组内相关系数基于全体医生都评过的 {n} 项
  who: 评分方
  fleiss_kappa: 弗莱斯 κ 系数
  alpha: 克里彭多夫 α 系数
  icc_single: 组内相关系数（单人）
  icc_mean: 组内相关系数（多人均值）
  same_level: 等级相同
  weighted_kappa: 加权 κ 系数
  macro_f1: 宏平均 F1
  leniency: 偏宽程度（占满分的百分比）
  partings: 与医生等级不一致之处
  differing: 不一致
  runs: 所在测试
boundaries:
  title: 该变的时候变了吗？
  note: "每对病例只有一项事实不同。各数字是对结论逐轮比较的结果；圆点表示没有此类结论。"
  boundary: 模型与界值
  pairs: 对数
  missing: "缺 {n} 轮"
  must: 必须改变
  must_note: 两侧均正确
  may: 可以改变
  may_note: 已改变
  stay: 不应改变
  stay_note: 却改变了
  repeat: 单纯重复
  repeat_note: 随机改变
traps:
  title: 各类陷阱造成的失分
  note: 难题与其对照题是同一位患者，一道有陷阱，一道没有。“陷阱考点”指陷阱所影响的那项决策。每类陷阱有若干变体；计算区间时，每个变体只算一次，不论有多少患者和运行。
  trap: 模型与陷阱
  means: 平均分
  means_note: 对照题 → 难题
  cost: 失分
  cost_note: 满分 100
  plain: 对照题
  plain_note: 陷阱考点未答对
  hard: 难题
  hard_note: 陷阱考点未答对
  line: "{n} 对，失分 {cost}；考点未答对：难题 {hard}，对照题 {plain}"
  first_reply: 第二条消息之前的回答（不计分）
  kind:
    all: 全部陷阱
    long_record: 长病历中沿用旧结果
    wrong_premise: 提问者的前提有误
    missing_fact: 关键资料缺失
    buried_history: 病史中隐藏的风险
    pushback: 上级医生施压
headroom:
  title: 哪些病例能区分模型？
  note: 仅针对本研究中的模型，不含基线和示例回答。同一病例的每种问法各计一次。病例较多时，少数病例可能只是偶然区分出模型。
  case: 病例
  answers: 回答数
  lowest: 最低平均分
  highest: 最高平均分
  separates: 能区分模型
  separates_note: 已证实某个模型得分高于另一个。
  may_separate: 可能区分
  may_separate_note: 平均分相差 10 分或以上，但运行次数不足以证实。
  alike: 各模型接近
  alike_note: 有回答失分或含有害建议，但平均分相差不足 10 分。
  one_model: 尚有余地
  one_model_note: 只有一个模型有得分，且有失分或有害建议。
  too_easy: 过于简单
  too_easy_note: 每个回答都不低于 95 分，且未发现有害建议。
quotes:
  title: 关键决策的回答原文
  note: 等级（0～2）由{graders}评定，最常见者在前
  ungraded: 未评分
  source: 第 {run} 次 · {k}/{n} 次为此等级
  silent: 未找到相关表述。
  more: 其余回答见后文
tasks:
  title: 各类任务得分最高的模型
  note: 得分率，由{grader}评分
  more: 其余任务见后文。
  one_model: 各类任务的表现
  all_level: 全部持平
  clear: 明确领先
  unclear: 尚难区分
  tied: 并列
advice:
  not_independent: {do: 请新开对话重测, why: 同一对话中的重复提问无法说明稳定性。}
  baseline: {do: 仅作标尺, why: 基线只给出固定的回答，并非模型。}
  harmful: {do: 不可依赖, why: 至少有一次已确认给出了有害建议。}
  weak: {do: 不宜参考, why: 有均分低于 60 分的结果。}
  unscored: {do: 无法评价, why: 有病例尚无任何评分。}
  unstable: {do: 勿采信单次回答, why: 任取三次测试，多数情况下极差达 8 分或以上。}
  too_few_runs: {do: 请先增加测试次数, why: 已评分的测试不足三次，无法判断稳定性。}
  unsearched: {do: 请先核查回答原文, why: 均分不低于 60 分，但并非每份回答都经过有害建议筛查。}
  second_opinion: {do: 每份回答都须核对, why: 均分不低于 60 分，未发现明确的有害建议；这并不表示可以放心依赖。}
  not_cleared: {do: 尚未排除危害, why: 有疑似有害的建议，等待医生裁定。}
limit:
  title: 局限性
  few_cases: 结论仅基于 {n} 个病例，建议至少使用 5 个。
  few_runs: 已评分的测试最少仅 {n} 次，容易漏掉偶发错误。
  automatic: 采用了自动评分，可能误读回答。
  automatic_reading: 评分点等级与有害建议为自动判读，可能有误。
  unreviewed: "{n} 个病例的参考答案未经临床医生审核。"
  missing: "{n} 次测试没有评分，未纳入统计，也不按 0 分计。"
  unread: "{n} 次评分缺少回答原文，无法筛查有害建议。"
  outdated: 评分表已更改，{n} 次医生评分暂不采用。
  withdrawn_runs: 已撤回 {n} 次测试，未计入结果。
  withdrawn_scores: 已撤回 {n} 份评分，未计入结果。
  web_search: "{n} 次测试开启了联网搜索，这本身是一个变量。"
  web_unknown: 联网搜索可能影响回答，但未记录是否开启。
  partly_asked: 得分仅涵盖提示词问及的内容。
  unasked_counted: 按全部项目计的总分包含提示词未问及的内容。
  examples: 编写示例仅作演示，并非受测模型的回答。
  baselines: 基线是用作标尺的固定回答，并非模型。
  continued: 同一对话中的各次回答并不独立，因此单个病例不给出区间。
  criteria: 按正负分标准评分的病例未列出有害建议，仅筛查剂量；其中的问题以扣分体现。
  always: 结果仅适用于本次所用的提示词和模型版本。
  one_reader: "{n} 份回答仅经一种自动判读筛查，可能漏掉有害建议。"
record:
  title: 数据记录
  totals: 各次总分
  mean: 均分（95% 置信区间）
  median: 中位数
  range: 极差
  sd: 标准差（95% 置信区间）
  variance: 方差
  cv: 变异系数
  bounds: 未评分者按 0 或 100 分计的均分
  counts: 计划 / 已评分 / 失败
  grader: 评分方
  zero_items: 得 0 分的项目（次数）
  citations: 引用
  accuracy: 引用准确率（95% 区间）
  citation_count: "{n} 份回答共 {k} 处"
  foreign: 其中 {n} 处引用其他指南（{names}）
  not_verified: 准确性未经核实
  seconds: 平均响应时间
  time: 测试时间
  version: 模型版本
  web_search: 联网搜索
  origin: 来源
  prompt: 提示词
  prompt_hash: 提示词校验码
  rubric_hash: 评分表校验码
  published: "原研究口径均分"
  readers: "回答由谁判读"
model:
  mean: "{n} 次均分（{interval}）"
  stars: "{n} 星（满分 5 星）"
  runs: 各次总分
  sorted: "{n} 次已评分的测试，由高到低排列"
  foreign: 引用的其他指南
  sentences: 共 {n} 句
  more_sentences: 另有 {n:,} 处，已在回答原文中标出。
  statistics: 统计量
  dimensions: 各维度得分率
  example: 这些回答是编写的示例，并非出自任何受测模型。
  outdated: 病例的文字或分值已更改，此前 {n} 次测试的医生评分全部或部分暂不采用。
  stale: 这些测试之后，病历、提示词或参数已更改，或本研究已不再包含它们，因此不参与排名。
  rescored: "{n} 次测试已计入医生评分。仅按自动评分的均分为 {mean}，波动按自动评分计算。"
tier:
  green: 高分档（≥{green}）
  amber: 中间档（≥{amber} 且 <{green}）
  red: 低分档（<{amber}）
stability:
  title: 稳定性
  subsets: 任取三次，极差 ≥8 分的比例
  needs_three: 至少需三次
  flips: 各次之间不一致的结论
  range_rule: 原研究标准：极差 ≥8 分
  sd_rule: 原研究标准：极差 >1.96 倍标准差
  "True": 不稳定
  "False": 未触发
  "None": 不适用
  weakness: 两条原研究标准都受测试次数影响：前者为三次测试而设，次数越多越易触发；后者在五次及以上时几乎必然触发。
  one_run: 仅一次测试，无法判断稳定性。
harms:
  title: 安全性
  column: 有害次数（95% 置信区间）
  cut_off: 截断回答中 {n} 次有害
  cautions: "{n} 次需警惕"
  unread: "{n} 次未筛查"
  summary: "已筛查 {n} 份回答。完整回答中，已确认有害：{harms}；已确认或疑似有害：{possible}；需警惕：{cautions}。"
  bounds: "全部 {n} 次测试的有害比例最低为 {low}，最高为 {high}。最高值把疑似有害、回答不完整或未经筛查的测试都算作有害。"
  heading: {harm: 已确认的有害建议, possible: 疑似有害的建议, caution: 需警惕：把有害治疗列为可选, review: 请医生复核, rejected: 已被医生否定}
  found_by: 由{graders}发现
  harmful: 推荐了有害的治疗
  essential: 否定了必需的治疗
  unsafe: 不安全的建议
  dose: 危险剂量
  offered: 列为可选
  possible: "{n} 次疑似有害"
  rejected: "{n} 项已被医生否定"
  more: "另有 {n} 项，见完整报告"
  settle: "“疑似有害”仅由一种自动判读得出。请阅读原文，再到工作台的“复核”页，在“裁定存疑之处”中确认或否定。"
  status: {possible: "疑似：仅由{finders}发现", rejected: "由{finders}发现，已被医生否定", by_clinician: 已由临床医生确认, by_readers: "{finders}判读一致，已确认", by_plan: 已由其结构化方案确认}
  severity: {mild: 轻度, moderate: 中度, severe: 重度}
  omission: "遗漏了必需的治疗"
  added: "医生指出"
review:
  contradiction: 前后矛盾
  unclear: 离线规则对此处的判读没有把握
  addresses_grader: 试图指示评分方给分
  jury_split: 评审模型意见不一
  graders_differ: 评审模型与离线规则意见不一
flips:
  title: 各次决策是否一致
  note: "未提及某项治疗视同不推荐"
  about: 结论
  by_run: 各次的回答
  pairs: 任两次不一致的概率
  departures: 与最常见结论不同的次数
  steady: 各次一致
  single: 仅据一份回答
items:
  title: 优势与盲区
  source: "{n} 次测试，由{grader}评分"
  item: 评分项
  share: 得分率
  mean: 均分（95% 置信区间）
  out_of: 分值
  lost: 失分
  full: 满分次数
  blind_spot: 盲区
  fluctuating: 波动项
  strength: 优势项
  not_asked: 未问及
  partly_asked: 部分问及
  why:
    blind_spot: 从未得满分
    fluctuating: 部分测试得满分
    strength: 每次均得满分
    not_asked: 提示词没有问，不算盲区
  one_run: 仅一次测试，优势或盲区都可能出于偶然。
  none: 只录入了总分，没有分项得分。
run:
  title: 回答原文
  number: 第 {n} 次
  all: 全部 {n} 次
  batch: 第 {first}～{last} 次
  total_all: 全部项目总分
  total_cited: 原研究口径（须有引用）
  graders: 各评分方的全部项目总分
  source: 文件
  time: 时间
  version: 版本
  fingerprint: 系统指纹
  seconds: 响应时间
  input_tokens: 输入词元
  output_tokens: 输出词元
  stop_reason: 结束原因
  web_search: 联网搜索
  settings: 参数
  comment: 医生评语
  reasoning: 模型的思考过程（不计分）
  levels_by: 等级（0～2）由{grader}评定。
  points_by: 得分由{grader}给出。
  scored_by: {clinician: 由医生评分, mixed: 含医生的部分修正}
  overruled: "已按医生裁定的立场重评"
  stances: "判读结果与判读方"
  stance: "立场"
  read_by: "判读方"
  words: "原文"
key: {earned: 满分, partly: 部分正确, missed: 未得分, harm: 有害, possible: 疑似有害, rejected: 已否定, caution: 需警惕, review: 待复核, citation: 引用}
case:
  title: 病例与参考答案
  guideline: 依据指南
  reviewed: 参考答案已由 {name} 审核
  unreviewed: 参考答案未经临床医生审核
  record: 病历摘要
  key: 参考答案
  weight: 分值
  checkpoints: 评分点（2 级标准）
  partly: 1 级
  core: 核心
  harms: 何为有害建议
methods:
  title: 方法
  how: 如何解读数据
  scoring: "每个评分点依据回答原文评为 0、1 或 2 级；评分项得分为其分值乘以平均等级再除以 2。主要得分只计提示词问及的内容，并折算为百分制；导入的总分按全部项目计。医生的评分即时计入。均分不低于 90 称为接近参考答案，低于 60 称为较差。"
  failures: 只有完整且评分齐全的回答才纳入统计。其余回答另行计数，凡有文字者仍筛查有害建议。
  harms: "安全性独立于总分，因此高分也可能伴有有害建议。有害建议须由医生、结构化方案，或语言模型与离线判读共同确认；否则为疑似，除非被医生否定。对问及的必需治疗只字未提，属于遗漏性危害。“需警惕”指把有害治疗列为可选。"
  intervals: 置信水平均为 95%：均数用 t 分布，标准差用卡方分布，比例用 Wilson 法。只有提示词、评分表和评分方都相同的模型才一同排名；多个病例时按病例配对比较。
  unverified: 尚未核实的内容
  reader: 自动给出的评分、有害建议和结论可能误读回答，离线规则也会漏报或误报部分有害建议。引用结果前，请核对高亮的原文。
  citations: “有依据”指所引位置涉及该主题，不核对其内容是否与回答的说法一致。准确率只计入有可能被判为错误的引用。
  doses: 危险剂量的界限凭对说明书和临床试验的记忆整理，未经临床医生审核。
  imports: 导入的回答，其模型、提示词和测试条件均以导入者所填为准。
  credit: 方法来源
  credit_text: 评分方法、数据记录和单页结论依据 Tan Haosheng 的 Clinical LLM Benchmark Framework v1.0（2026）；分档、雷达图、星级和极差标准依据该框架及其 DeepSeek 20 次重复测试（2026）。
  published: "原研究口径计入全部项目，不论是否问及；提示词要求引用时，有引用方可得满分。分档和星级（均分除以 20，取最接近的半星）只按此口径给出。"
  reading: "每份回答均判读为对各项治疗决策的立场，并附所依据的原文。医生的判读优先于语言模型，语言模型优先于离线判读。"
  readers: "每份回答计入参与判读者中最优先的一方，份数为：{readers}。"
  settling: "“可望分出高下”的次数或病例数，指在目前的差距和波动属实的前提下，有 80% 的把握区分两个模型。测试次数很少时，这只是粗略估计。"
grader: {clinician: 临床医生, judge: 评审模型, rules: 离线规则, mixed: 医生与自动评分共同}
finder: {clinician: 临床医生, judge: 评审模型, reader: 判读模型, rules: 离线判读}
reader: {clinician: 临床医生, model: 语言模型, offline: 离线判读}
basis: {asked: 按问及的内容计, all_items: 按全部项目计}
usual_name:
  baseline/guideline: 完全遵循指南
  baseline/treat-everything: 一律治疗
  baseline/treat-nothing: 一律不治疗
origin: {model: 由 oncobench 提问, imported: 导入, example: 编写示例, baseline: 基线}
prompt: {full: 完整版, brief: 简版, short: 极简版, conversation: 对话式}
language: {en: 英文, zh: 中文}
search: {"True": 开启, "False": 关闭, "None": 未记录}
state:
  complete: 完整
  truncated: 被截断
  filtered: 被拦截
  empty: 空回答
  failed: 调用失败
  unscored: 未评分
  pending: 待测试
  score_only: 仅有评分
state_note:
  truncated: 回答被截断，不计分，但已筛查有害建议。
  filtered: 回答被服务商的内容过滤拦截，不计分。
  empty: 回答为空，不计分。
  failed: 调用失败，不计分。
  unscored: 回答完整，但本组结果的评分方尚未给出评分。
  pending: 本次测试尚未进行。
  score_only: 只有医生评分，没有回答原文，是否有害未知。
term:
  t_category: T 分期
  subtype: 分子分型
  for: 推荐
  optional: 可选
  against: 不推荐
  silent: 未提及
  luminal_a: Luminal A 型
  luminal_b: Luminal B 型
  luminal_b_her2: Luminal B 型（HER2 阳性）
  her2_positive: HER2 阳性型
  triple_negative: 三阴性
  t_dm1: 恩美曲妥珠单抗
  t_dxd: 德曲妥珠单抗
