field_problem:
  colon: ：
  missing: 此项必填。
  least: '不能小于 #。'
  most: '不能大于 #。'
  invalid: 此处不能这样填写。
undo:
  title: 撤销与更正
  lead: 任何内容都不会被删除。每次更改后，结果会立即更新。
  elsewhere: 如要更正版本或时间，请在粘贴页面点击已保存的那一次。
  sheets: 已上传的评分表
  sheets_note: 撤销一份表，即撤销它导入的全部内容；被它替换的评分会重新计入。
  no_sheets: 还没有上传过评分表。
  scores: '{n:,} 次测试的评分'
  ratings: '{n:,} 段对话的评分'
  take_back: 撤销
  to_sheets: 撤销已上传的评分表
  withdrawn: 已撤回的测试和评分
  none_withdrawn: 没有已撤回的内容。
  put_back: 恢复
  to_withdrawn: 恢复已撤回的内容
  rename: 更正网页对话的名称
  chat: 网页对话
  new_name: 新名称
  join: 两者是同一个对话，合并它们的回答
  every_run: 这个提示词的每一次回答都改用此版本和联网搜索设置
  correcting: 如要更正版本或时间，直接修改后保存即可。
  to_record: 打开病例修改
  to_answer: 打开这份回答
  grades: 网页对话给出的评审
  grades_note: 如果粘贴错了回复，可撤销这次评审，该回答会重新等待评审。
  no_grades: 还没有网页对话评审过回答。
  grade_again: 重新评审
  to_grades: 重做某次评审
  graded_by: 评审：{judge}
  blocks: 各编号对应哪份回答
  blocks_note: 对话只能看到编号。
  sent_again: 以下回答未得到可用的回复，已再次放入本次粘贴
  own: '{judge} 将要评审 {models} 的回答，这可能是它自己的回答。模型往往偏爱自己的回答。请换一个对话来评审，或亲自核对这些评分。'
  edit: 编辑
  edit_title: 编辑 {name}
  ask_again: 视为新模型，重新提问
  removed: 已移除
  removed_case: 已移除的病例
  last_entry: 撤销最近一条记录
undone:
  sheet: 这份表已撤销，被它替换的评分已重新计入。
  put_back: 已恢复，重新计入结果。
  renamed: 名称已更正。
  grade: 这次评审已撤销，该回答正等待重新评审。
