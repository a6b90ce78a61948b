too_large: 文字超过 2 MB，请每次只粘贴一份回答。
too_large/plain: 文字超过 2 MB，请每次只粘贴一份回答。
scored: 第 {run} 次已有评分，它将算作这份回答的得分。
scored/plain: 第 {run} 次已有评分。如果这正是当时被评分的回答，请勾选上方选项；否则请复制文字，另开一次测试。
repeated: 这与第 {run} 次的回答一字不差。
repeated/plain: 这与第 {run} 次的回答一字不差。请重新复制新的回答，或勾选上方选项。
repeated_elsewhere: 这与 {model} 对“{case}”的第 {run} 次回答一字不差。
repeated_elsewhere/plain: 这与 {model} 对“{case}”的第 {run} 次回答一字不差。请复制新的回答，或勾选确认框。
prompt_changed: 打开本页之后，病例已被修改，因此这份回答未保存。请撤销那次修改，或刷新页面后用新的提示词重新提问。
