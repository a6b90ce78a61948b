# The site's own wording, as [English, Chinese].
site:
  other_language: [中文, English]
  other_code: [zh-Hans, en]
  leaderboard: [Leaderboard, 排行榜]
  report: [Report, 完整报告]
  answers: [Answers, 原始回答]
  paper: [For the paper, 论文材料]
  like_with_like:
    - Each table holds one prompt, one rubric and one grader. Never compare a score in one table with a score in another.
    - 每张表内的提示词、评分表和评分方均相同。不同表之间的得分不可比较。
  not_ranked: [Not ranked, 未参与排名]
  by_accuracy: ["Ratings from 1 to 5, in order of accuracy. The order is no ranking: see the report's paired comparisons.", 评分为 1～5 分，按准确性排列。先后不代表排名，请参见报告中的配对比较。]
  no_answers: [This study holds no answers to cases., 本研究没有病例回答。]
  in_report: [This model in the report, 报告中的该模型]
  previous: [Previous run, 上一次]
  next: [Next run, 下一次]
  masked: ["█ hides text that the identifier check found. Scores were given on the whole text.", █ 遮盖了身份信息检查发现的内容；评分依据的是完整原文。]
  files: [Files, 文件]
  figures: [Figures, 图]
  conclusion: [The one-page conclusion, 单页结论]
  results: [All tables, 全部表格]
  methods: [Methods paragraph, 方法学段落]
  checklist: [TRIPOD-LLM checklist, TRIPOD-LLM 报告清单]
  prompts: [Instructions given to the models, 给模型的指令]
