no_answer: "第 {run} 次运行没有可供裁定的回答。"
unknown_decision: "“{decision}”不是一项决策。请使用：{choices}。"
bad_words: "请用自己的话描述这项危害，不超过 {most} 个字符。"
bad_value: "“{value}”不在可选范围内：{choices}。"
bad_value/plain: 没有这个选项，请刷新页面。
no_such_decision: "“{decision}”不是一项决策。{fix}"
about_nothing: 没有写明针对哪项决策或危害，请补上。
bad_stance: "“{found}”不是立场。请填写：推荐、可选、不推荐、未提及或撤销。"
bad_verdict: "“{found}”不是对危害的裁定。请填写：确认、排除或撤销。"
bad_severity: "“{found}”不是严重程度。请填写：轻度、中度、重度或撤销。"
no_description: "“{found}”没有说明是什么危害。请写明危害；如果这一列另有所指，请改列名。"
verdict_and_severity: 为已发现的危害填写了严重程度，这类危害只需填写裁定。严重程度用于您自行添加的危害，该行不填裁定。
twice: 对第 {run} 次的“{about}”再次作出了不同的裁定。请删去其一。
which_harm: "“{harm}”不能唯一对应第 {run} 次回答中发现的危害。已发现：{choices}。如要自行添加危害，请填写严重程度。"
no_harms: 无
would_replace: 会推翻“{rater}”对 {model} 第 {run} 次的裁定。这是谁的表？请用 --rater 指明。
nothing: 请给出立场、对危害的裁定，或要添加的危害。
harm_alone: 写了危害，但没有裁定，也没有严重程度。请补上其一，或删去该危害。
no_answer_of: "{model} 的第 {run} 次没有可供裁定的回答。请核对轮次和模型。"
