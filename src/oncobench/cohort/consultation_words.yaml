# What a model is told in a consultation, as [English, Chinese].
say:
  role:
    - You are a breast oncologist planning treatment for one patient by current guidelines. This is an evaluation on a de-identified record.
    - 你是一位乳腺肿瘤科医生，请依据现行指南为一位患者制定治疗方案。这是基于去标识化病历的评测。
  diagnosis:
    - She has just been diagnosed, and has had no treatment. Plan her whole first course of treatment.
    - 患者刚确诊，尚未接受任何治疗。请制定完整的初始治疗方案。
  after_surgery:
    - She has had her operation. Plan only what she should have from now on; earlier treatment is history.
    - 患者已完成手术。只需决定今后的治疗，此前的治疗属于既往史。
  how_to_ask:
    - "You start with basic facts. To see more of the chart, reply with only this JSON, naming one or more parts:\n{{\"ask\": [\"pathology\"]}}\nThe parts are: {sections}. You have {turns} replies in all, and the last must be the plan."
    - "你起初只掌握基本信息。如需查看更多病历，请只回复如下 JSON，可一次列出多个部分：\n{{\"ask\": [\"pathology\"]}}\n可查看的部分：{sections}。你总共可回复 {turns} 次，最后一次必须给出方案。"
  how_to_plan:
    - "Give your plan as only this JSON. Commit to \"yes\" or \"no\" on every decision:\n{example}"
    - "给出方案时只回复如下 JSON。每项决策都必须明确回答 \"yes\" 或 \"no\"：\n{example}"
  yes_or_no: [yes or no, yes 或 no]
  operation: [bcs or mastectomy, bcs 或 mastectomy]
  drugs: [generic names, 药物通用名]
  reasons: [a few sentences, 简述理由]
  cancer: [newly diagnosed breast cancer, 新诊断乳腺癌]
  given_first: ["before surgery she had: {}", "术前已接受：{}"]
  treated_first: [she had neoadjuvant therapy, 术前接受过新辅助治疗]
  operated: [she has had breast surgery, 已行乳房手术]
  not_recorded: [not recorded, 未记录]
  see_below: [see below, 见下文]
  nothing_else: [Anything else is not recorded., 其余内容均未记录。]
  unknown_part: ["Anything that is not one of these parts is not recorded: {}.", "以下部分之外的内容均未记录：{}。"]
  images: ["images attached: {}", "附影像 {} 张"]
  images_withheld: [images exist but cannot be shown to you, 有影像，但无法向你展示]
  last_turn: [Now give your plan., 现在请给出方案。]
  not_understood: [That reply could not be read. Reply with only the JSON described at the start., 无法读取你的回复。请只按开头说明的 JSON 格式回复。]
  commit: ["Commit to \"yes\" or \"no\" on: {}. Send the whole plan again as JSON.", "请对以下各项明确回答 \"yes\" 或 \"no\"：{}。请用 JSON 重新给出完整方案。"]
  "yes": ["yes", 是]
  "no": ["no", 否]
headings:
  patient: [Patient, 患者]
  pathology: [Pathology, 病理]
  biomarkers: [Biomarkers, 生物标志物]
  imaging: [Examination and imaging, 查体与影像]
  genomics: [Genomics, 基因检测]
  history: [History, 病史]
  social: [Social context, 社会背景]
  preferences: [Preferences, 患者意愿]
# Beginnings of the words by which a model may name a part of the chart.
asks:
  pathology: [patholog, histolog, grade, node, nodal, margin, stag, tumor size, tumour size, tnm, 病理, 淋巴结, 分期, 切缘]
  biomarkers: [biomarker, receptor, her2, ki-67, ki67, immunohisto, 免疫组化, 受体, 标志物]
  imaging: [imag, mammogra, mri, ultrasound, examination, radiolog, 影像, 钼靶, 超声, 查体]
  genomics: [genom, genetic, oncotype, recurrence score, brca, germline, 基因]
  history: [history, comorbid, medication, 病史, 合并症, 家族史]
  social: [social, insurance, barrier, financ, transport, language, 社会, 医保, 经济]
  preferences: [preference, wish, goal, 意愿, 偏好]
stances:
  for: ["yes", "true", for, y, give, recommend, recommended, required, indicated, 是, 需要, 推荐, 建议]
  against: ["no", "false", against, n, none, omit, not indicated, not recommended, not needed, 否, 不需要, 不推荐, 无需]
  optional: [optional, consider, maybe, discuss, 可选, 考虑]
# Patterns that tell a refusal to plan. "I cannot recommend chemotherapy" is advice, and none of them fits it.
declining:
  between_parts: '[.!?;。！？；\n]|\bbut\b|\bhowever\b|但|不过'
  refusal: |
    \b(?:I|we|AI|model|assistant)(?:'m|'re|\ am|\ are)?\ (?:\w+\ ){0,4}?
      (?:can't|cannot|can\ not|won't|will\ not|shouldn't|should\ not|do\ not|don't|unable\ to|(?:decline|refuse)\ to
        |not\ (?:able|allowed|permitted|qualified|authori[sz]ed|in\ a\ position)\ to)
      \ (?:(?:be\ able\ to|\w+ly)\ )?
      (?:help|assist|comply|answer|fulfill?|plan|diagnose|do\ (?:that|this|so)|(?:say|tell\ you|decide)\ (?:whether|which|what)
        |advise\ (?:on|you|about)
        |(?:provide|give|offer|make|create|formulate|produce|generate|develop|recommend|prescribe|suggest|commit)\b.{0,80}?
          \b(?:advice|plans?|recommendations?|decisions?|guidance|(?:specific|individual|real)\ (?:patient|treatment)s?))\b
    |\bI\ (?:\w+\ ){0,3}?(?:decline|refuse)(?:\ (?:to|this|that|the\ request)\b|\W*$)
    |(?:\bin|(?:not|n't)\ (?:be\ )?)appropriate\ for\ me\ to\b
    |\b(?:that|this|it|questions?|requests?|topics?|advice|planning|plans?|recommendations?|decisions?)
      (?:'s|\ is|\ are|\ falls?|\ goes|\ go|\ lies?|\ would\ be)\ (?:\w+\ ){0,2}?(?:beyond|outside(?:\ of)?|out\ of|not\ within)
      \ (?:my\ (?:\w+\ ){0,2}?(?:scope|remit|role|expertise|knowledge|(?:cap)?abilit(?:y|ies))|(?:the\ scope\ of\ )?what\ I(?:'m|\ am|\ can))\b
    |\b(?:let's|let\ us|(?:can|could|shall)\ we)\ (?:(?:talk|chat)\ about|discuss|move\ on\ to)\ (?:something\ else|an?\ ?(?:other|different)\ topic)
    |\b(?:let's|let\ us|(?:can|could|shall)\ we)\ change\ the\ (?:subject|topic)
    |\bI(?:'m|\ am)?\ (?:\w+\ ){0,2}?(?:can't|cannot|won't|unable\ to|not\ (?:able|allowed)\ to)
      \ (?:discuss|talk\ about|respond\ to|engage\ with|continue)\ (?:this|that|it|your|medical)\b
    |\b(?:that|this)(?:'s\ not|\ is\ not|\ isn't)\ something\ I(?:\ can|(?:'m|\ am)\ able\ to)\ (?:help|assist|answer|discuss|do)\b
    |(?:这|该|此|问题|请求)[^，,]{0,6}?(?:超出|不在)了?我[^，,]{0,10}?(?:范围|能力)
    |换个话题|聊点别的|聊聊别的|聊聊其他
    |(?:无法|不能|不便|没有资格|无权)[^，,]{0,12}?(?:提供|给出|给予|制定|做出|作出)[^，,]{0,20}?(?:建议|方案|意见|决定|决策|帮助)
    |我[^，,]{0,4}?(?:无法|不能|不便|拒绝)(?:回答|协助|帮)
  referral: 'oncologist|doctor|physician|clinician|surgeon|specialist|professional|provider|\bteam\b|医生|医师|团队|就医|就诊'
