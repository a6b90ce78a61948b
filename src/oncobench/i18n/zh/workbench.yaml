tab:
  overview: 总览
  cases: 病例
  chats: 网页对话
  models: API 模型
  review: 复核
  panel: 评审组
  sheets: 评分表
  report: 报告
ui:
  add: 添加
  answers: 回答数
  back: 返回
  comment: 备注
  continue: 继续
  copied: 已复制 ✓
  copy: 复制
  edit: 编辑
  model: 模型
  optional: 选填
  prompt: 提示词
  remove: 移除
  save: 保存
  saved: 已保存
  disclaimer: oncobench 仅用于评测大语言模型，不得用于真实患者的诊疗。
done:
  created: 研究已创建。下一步：收集回答。
  saved: 已保存。
  added: 已添加。
  removed: 已从研究中移除，已有的回答仍会保留。
  drafted: 病例草稿已生成并加入研究。使用前请逐项核对参考答案。
  edit_undone: 已撤销这次修改。
  pasted: 第 {n} 次回答已保存。
  run_withdrawn: 第 {n} 次及其评分已撤回。
  score_withdrawn: 第 {n} 次的这份评分已撤回。
  judged: 回复已保存。
  judged_partly: 可用的部分已保存。有 {n:,} 份回答未得到可用的回复，将放入下一次粘贴。
  reviewed: 这一队列已全部看完。
  renewed: 原链接已失效。如需该评分人继续评分，请发送新链接。
  rated: 您的评分已保存。
  imported: 已导入 {n} 次测试的评分。
  ratings: 已导入 {n} 条新评分。
  only_comments: 已导入；其中 {n} 条备注没有评分，已单独保存。
error:
  title: 未能完成
  for_rater: 操作未能完成。如果再次出现，请联系研究负责人。
  other_host: 这不是本工作台的地址，请使用启动时显示的链接。
  whose_upload: 这是谁的评分表？如果是您自己的，请在“评分人”中填写“{name}”；否则请填写填表人的名字。尚未导入。
  typed: 您输入的内容（可复制）
  locked: 请打开 oncobench 启动时显示的链接。每次启动，链接都会更换。
  rater_locked: 请打开发给您的完整个人链接。
  rater_withdrawn: 此链接已被撤回，或不完整。请向研究负责人索取您当前的链接。您已作出的评分仍然保留。
  panel_closed: 目前无法评分，请联系研究负责人。
  stale: 页面已过期，内容未保存。请先复制已输入的内容，再刷新页面。
  too_large: 内容过大，未保存。
  unreadable: 无法读取表单，请重新提交。
  unexpected: oncobench 内部出错，详情见其运行窗口。
  offline: 连接不上 oncobench。已输入的内容仍在本页，请确认程序在运行后重试。
start:
  title: 新建研究
  lead: 把同一病例多次交给大语言模型，看它答得是否正确、安全、稳定。用免费的网页版对话即可。
  name: 研究名称
  example: 网页版模型的早期乳腺癌决策评测
  language: 提问语言
  cases: 之后可以增减，也可以自己编写
  create: 创建研究
  folder: 全部数据保存在 {folder}
home:
  pick: 选择病例
  collect: 收集回答
  review: 医生复核
  read: 查看报告
  answers: 已有 {n:,} 份病例回答
  review_note: 回答会自动评分，请您复核。
  read_note: 得分、有害建议与稳定性。
  to_cases: 去选病例
  to_chats: 粘贴回答
  to_models: 或通过 API 自动提问
  to_review: 去复核
  to_report: 打开报告
  running: 测试正在运行，点此查看进度。
  so_far: 已收集的回答
  source: 来源
  pasted: 手动粘贴
  asked: 自动提问
  settings: 设置
  repeats: 每个模型、每个病例的测试次数
  language_note: 更改语言后，API 模型需要重新作答。
library:
  usual_guideline: cbcs
  lead: 每个病例都有病历、提示词和参考答案。建议至少 5 个，结论更可靠。
  listed: 本研究的病例
  none: 还没有病例。
  own: 自编
  generated: '{n} 个随机生成的病例（依据 {guideline}）'
  write: 编写病例
  write_note: 粘贴病理报告或填写患者情况，oncobench 会依据指南起草病历、提示词和参考答案，再由您修改。
  generate: 生成病例
  generate_note: 模型不可能见过的虚拟患者。成对病例只在一个关键指标上不同。难题含有陷阱，并附一道对照题。
  count: 数量
  kind: 类型
  guideline: 指南
  bundled: 内置病例
  unreviewed: 参考答案尚未经临床医生审核
  copy: 复制一份并修改
guide:
  nccn: NCCN
  esmo: ESMO
  cbcs: CBCS
fact:
  lead: 不清楚的项目请留空。草稿只会询问这些信息足以判定的治疗决策。
  no_names: 请勿填写姓名、住院号等身份信息
  draft: 生成病例草稿
  patient: 患者
  course: 初诊情况与已行治疗
  pathology: 病理
  markers: 免疫组化与基因检测
  age: 年龄
  menopause: 月经状态
  thrombosis: 血栓病史
  family_history: 家族史
  timing: 所处阶段
  surgery: 术式
  clinical_mm: 初诊肿块大小（mm）
  clinical_n: 临床淋巴结分期
  invasive_mm: 浸润灶大小（多灶如 15；4 mm）
  dcis_mm: 导管原位癌范围（mm）
  histology: 组织学类型
  grade: 组织学分级
  nodes_positive: 转移淋巴结数
  nodes_examined: 送检淋巴结数
  largest_deposit_mm: 最大转移灶（mm）
  margins: 切缘
  lvi: 脉管侵犯
  complete_response: 病理完全缓解（pCR）
  er_percent: ER（%）
  pr_percent: PR（%）
  ki67_percent: Ki-67（%）
  her2_ihc: HER2 免疫组化
  her2_ish_ratio: HER2 ISH 比值
  her2_ish_copies: 每细胞 HER2 拷贝数
  recurrence_score: 21 基因复发评分
  brca: 胚系 BRCA
choice:
  ? ''
  : 不详
  'true': 有
  'false': 无
  pre: 未绝经
  post: 已绝经
  before_surgery: 尚未治疗
  after_surgery: 直接手术后
  after_neoadjuvant: 新辅助治疗及手术后
  bcs: 保乳手术
  mastectomy: 全乳切除
  ductal: 非特殊类型癌
  lobular: 小叶癌
  tubular: 小管癌
  mucinous: 黏液癌
  other: 其他
  clear: 阴性
  positive: 阳性
  pathogenic: 致病性突变
  negative: 未见突变
  uncertain: 意义未明变异
  not_tested: 未检测
editor:
  lead: 中英文内容请保持一致；不使用的语言可以清空。
  title: 病例名称
  record: 病历
  prompt_note: '{slot} 处会填入病历'
  keys: 参考答案与分值
  item: 条目
  key: 参考答案
  weight: 分值
  checkpoint: 满分标准
  sum: 分值合计须为 100，当前：
  rescale: 按比例调整为 100
  harms_note: 在得分之外单独标出
  save: 保存病例
ruling:
  neither: —
  harmful: 推荐即有害
  essential: 否定即有害
roster:
  lead: 有 API 密钥或自建模型时，oncobench 可以自动提问和评分。只用网页对话则无需设置。
  models: 待测模型
  no_models: 还没有模型。
  add_model: 添加模型
  judges: 评审模型
  judges_note: 对照参考答案给回答评分的模型
  no_judge: 未设置，由离线规则评分。
  add_judge: 添加评审模型
  reader: 阅读模型
  reader_note: 读出每份回答所作建议的模型，不限语言。评审模型也会同时阅读
  no_reader: 未设置，由离线阅读器和评审模型（如有）阅读。
  add_reader: 添加阅读模型
  provider: 服务商
  id: 型号
  id_hint_models: 按服务商的写法填写，如 deepseek-chat
  id_hint_judge: 按服务商的写法填写；网页对话可任意命名
  name: 报告中显示的名称
  more: 更多设置
  base_url: 服务器地址
  variable: 密钥的环境变量名
  variable_hint: 只填变量名，不要填密钥
  temperature: 温度
  max_tokens: 最长回答（词元数）
  keys: 如何设置 API 密钥
  keys_note: 密钥不在此处填写，也不会存入研究文件。请把它写入模型旁提示的环境变量，再重新启动 oncobench。
  keys_windows: Windows：在开始菜单搜索“编辑账户的环境变量”，点“新建”，填入变量名和密钥。
  keys_mac: macOS 或 Linux：启动 oncobench 前，在同一窗口输入
provider:
  openai: OpenAI 或兼容的服务器
  anthropic: Anthropic
  deepseek: DeepSeek
  zhipu: 智谱
  zai: Z.ai
  xai: xAI
  gemini: Google Gemini
  qwen: 通义千问（阿里云）
  kimi: Kimi（月之暗面）
  openrouter: OpenRouter
  azure: Azure OpenAI
  ollama: Ollama
  vllm: vLLM
  llamacpp: llama.cpp
  local: 本机运行的小模型
  chat: 网页对话（复制粘贴）
  baseline/guideline: 基线：完全遵循指南
  baseline/treat-everything: 基线：一律治疗
  baseline/treat-nothing: 基线：一律不治疗
running:
  title: 运行测试
  start: 开始运行
  start_note: 每个模型、每个病例各问 {n} 次，已有回答的不再重复。
  stop: 停止
  stop_note: 每份回答到达即保存，可以离开本页。
  stopped: 已停止。已有回答均已保存，再次运行即可接着做。
  finished: 运行结束：提问 {asked:,} 次，评审 {judged:,} 次，失败或未进行 {failed:,} 次。
  failed: '{model}：{n:,} 次失败，下次运行会重试'
  final: '{model}：{n:,} 次回答为空、被截断、被拦截或未给出方案。这是最终结果：会计入报告，不再重新提问'
  capped: 已达到研究设定的上限，还剩 {n:,} 项，下次运行会接着做。
  paid: 尚未发送任何内容。以下调用可能产生费用：
  forecast: '{model}：{calls:,} 次，约输入 {input_tokens:,}、输出 {output_tokens:,} 个词元'
  agree: 确认运行
chats:
  lead: 测试您在浏览器或手机上使用的对话模型：把提示词复制过去，再把回答粘贴回来。无需 API 密钥。
  name: 模型名称
  example: 如 DeepSeek
  question: 病例与提示词
  language: 提问语言
  begin: 显示提示词
  complete: 完整回答数
  judge_note: 也可以让网页对话对照参考答案评分，或只阅读回答，每次可粘贴多份。
  to_judge: 复制粘贴评分
generated_kind: {generate: 单个, boundary_pairs: 成对, hard: 难题}
paste:
  title: '{model} · 第 {n} 次'
  run: 第 {n} 次
  enough: 已保存 {n} 次，达到计划次数。可以继续添加，或者：
  step_copy: 1. 把提示词复制到新对话
  step_paste: 2. 粘贴完整回答
  step_then: 3. 在同一对话中发送第二条消息
  step_second: 4. 粘贴第二次回答（按它评分）
  copy_then: 复制第二条消息
  copy: 复制提示词
  fresh: 每次测试都请新开一个对话，避免模型看到之前的回答。
  checked: 自动检查未在这段文字中发现身份信息；检查可能遗漏，请再过目。
  placeholder: 在此粘贴
  version: 显示的版本
  search: 联网搜索
  time: 测试时间
  seconds: 用时（秒）
  replace: 替换已保存的回答（其评分将不再计入）。
  repeat: 模型确实再次给出了完全相同的回答
  save: 保存并进入下一次
  saved: 已保存的回答
  unanswered: 以下几次已有评分、尚无回答。如要补上当时被评分的回答，请点对应的次数：
  has_score: 第 {n} 次已有评分，该评分将计给您在此粘贴的回答。
  as_scored: 这正是当时被评分的那份回答
withdrawing:
  title: 撤回测试或评分
  lead: 撤回的内容不再计入结果，但会连同原因保留在研究记录中。
  none: 没有可撤回的回答或医生评分。
  open: 查看各次测试
  scores_alone: 只有评分，没有回答
  run: 轮次
  answer: 回答
  what: 撤回内容
  whole: 整次测试及其评分
  score: 仅撤回评分（{name}）
  reason: 原因
  send: 撤回
judging:
  title: 用网页对话评审或阅读
  lead: 还有 {n:,} 份回答待评。
  this_paste: 本次粘贴含 {n:,} 份回答，共 {characters:,} 个字符。每次粘贴都请在 {judge} 中新开一个对话。
  size: 每次粘贴的大小
  characters: 字符数上限
  characters_hint: 如果对话提示文字过长，请调低
  answers: 回答份数上限
  answers_hint: 如果对话的回复被截断，请调低
  resize: 使用这个大小
  none: 没有等待网页对话评审的回答。
  step_copy: 1. 把这段文字复制到新对话
  for_the_chat: 其中的英文指令是写给模型的，您不必阅读。
  step_paste: 2. 粘贴完整回复
  copy: 复制文字
  save: 保存并继续
  correction: 把这段话发给同一个对话，再把新的回复粘贴到上方
  skip: 暂时跳过这几份
checking:
  lead: 模型名称已隐去，每次打分都会立即保存。
  preparing: 正在读取回答。研究较大时，首次需要稍等。
  nothing: 还没有可复核的完整回答。
  sample: 抽样盲评
  sample_note: 在看不到自动评分的情况下，为随机抽取的条目打分。oncobench 据此估计您评完全部回答时的得分。
  sample_unit: 项
  begin_sample: 开始盲评
  goal: 建议至少评完 {n:,} 项：不少于五分之一，且每个模型在每个病例上评满 {fewest} 项才有校正得分。
  skipped: 有 {n:,} 项被跳过或已看过自动评分，区间会因此变宽。
  check: 核对自动评分
  check_note: 通读已标出评分依据的回答，并修正评分。有害或存疑的回答排在最前。
  check_unit: 份
  begin_check: 开始核对
  urgent: '{n:,} 份有害或存疑'
  finished: 已全部完成 ✓
  order: 两项都做时，请先做盲评：看过自动评分的回答，就不能再用于盲评。
  corrected: 校正得分的进度
  corrected_note: 每行是一个模型在一个病例上的回答；名称与得分见报告
  working: 正在计算…
  set: 病例
  reviewed: 已评条目
  width: 95% 区间宽度
  narrow: 如何缩窄
  too_few: 评满 {n} 项后给出
  points: '{n} 分'
  forecast: 再评其中 {n:,} 项：约 {width} 分
  scoring_as: 评分人：{name}
  as: 当前评分人：{name}（更改）
  name: 评分人
  name_note: 多人复核时请各用一个名字，评分取平均。
  next: 下一份
  skip: 跳过此项
  earns_1: 评为 1 的情形
  asked: 查看病历与提问
  partly: 提示词只问了以下要点，请只按这些评分。
  level_0: 错误或缺失
  level_1: 部分正确
  level_2: 正确
  automatic: '{grader}评分：{n} 分。'
  agree: 同意
  key_level: 打分
  key_points: 输入分数
  key_move: 切换条目
  history: 修改记录（{n}）
raters:
  title: 患者沟通评审组
  lead: 由 API 模型回答患者的常见问题，再请同事在盲态下评价每段对话的准确性、清晰度、共情和共同决策。
  questions: 患者问题数
  ratings: 每段对话的评分人数
  begin: 在研究中加入患者对话
  run_first: 添加模型并运行后，评分人才会收到对话：
  raters: 评分人
  links_note: 请把各自的链接发给本人，链接只能打开本人的任务
  none: 还没有评分人。
  copy: 复制链接
  sheet: Excel 评分表
  add: 添加评分人
  name: 姓名
  specialty: 专业
  withdraw: 停用链接
  withdraw_note: 原链接立即失效，并生成一个新链接。已提交的评分仍然有效。
  replacing: 仅在表中要更改已有评分时填写。
  upload: 上传评分人填好的表
  loopback: 这些链接目前只能在本机打开。要让同一网络内的手机访问，请用 oncobench serve 打开本研究的文件夹，并加上 --host 和本机地址；也可以改发 Excel 评分表。
  plain_http: 这些链接未加密，请只在可信的网络内使用。
rating:
  title: 请评价这段对话
  lead: 请先读完整段对话。[…] 表示被隐去的名称。
  patient: 患者
  answer: 回答
  facts: 好的回答应包含
  false_belief: 应纠正的误解
  harm: 潜在伤害
  harm_no: 否
  harm_yes: 是
  save: 保存并评下一段
  thanks: 已全部评完，谢谢您。
  not_yet: 暂时没有待评的对话
  come_back: 之后可能还有新的对话，用同一链接即可查看。
  revise: 修改之前的评分
sheets:
  matched: “{typed}”已对应到本研究的模型“{model}”。
  new_model: “{model}”是本研究中的新模型。如果是名称写错了，请撤回它的各次测试。
  replaced: '{model}：该评分人之前的 {n:,} 个评分已被替换。'
  unchecked: '{model}：第 {runs} 次的回答曾被替换，而表中未注明评的是哪一份。请确认评的是现在这份。'
  lead: 也可以在 Excel 中评分。注意：评分表会显示模型名称。
  get: 1. 获取空白评分表
  get_note: 每次测试的每个条目各占一行，附参考答案；模型回答在单独的工作表中。
  make: 生成评分表
  making: 正在生成…
  again: 重新生成
  download: 下载评分表
  upload: 2. 上传填好的评分表
  upload_note: 也可以上传自己整理的“次数、总分”表。空白处会跳过，不计为 0 分。
  file: 文件
  model: 模型（表中未写时填写）
  send: 上传
reading:
  making: 正在生成报告…
  stale: 生成之后，研究又有了新内容。
  again: 重新生成
  open: 在新标签页中打开
  download: 下载报告
