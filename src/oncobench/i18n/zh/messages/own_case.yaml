not_understood: 无法理解“{text}”，或它超出了合理范围。请填写{example}，或留空。
like_length: 大小，如 2.3cm 或 23mm
like_share: 百分比，如 80、20-30 或 <1
like_nodes: 枚数，如 2 或 1/3
like_age: 年龄，如 45岁
like_number: 一个数字
which_unit: '{text} 是厘米还是毫米？请在数字后写上 cm 或 mm。'
spans_cut_off: '{text} 跨过了 {cut}%，治疗建议可能因此不同。请填一个数值，或留空。'
contradicts: 与另一处标出的指标矛盾，请更正其中一项。
needed: 现有指标还不足以判定任何主要治疗决策，请尽量补上这一项。
report_too_long: 文字超过了 {most:,} 字。请只粘贴这位患者的报告。
no_report: 请粘贴原文，或改为按指标写成病历。
identifiers_left: 原文中还有 {n} 处标出的身份信息，请点“删除标出的内容”。
added_facts: 以下由医生补充或更正，与上文不一致时以此为准：
about: '{about}：{words}'
dimension: 自编条目
needs_points: 分值须大于 0。
needs_words: 此处不能为空。
total: 分值合计为 {total:g}。请修改，或点“按比例调整为 100”。
prompt_asks_nothing: 有一条提示词只问了您要删除的条目，请至少保留其中一个。
rewards_harm: 同一条建议既得分又算有害。请修改参考答案或有害建议的设置。
opposite_keys: 与另一处标出的要点矛盾，任何回答都不可能同时答对。请修改或删除其中一个。
no_slot: 提示词缺少 {slot}，模型将无从得知患者的情况。请在应放病历的位置写上 {slot}。
not_drafted: 这个病例不是按指标起草的，请直接修改它的病历和参考答案。
changed_elsewhere: 打开本页之后，病例已被修改。请先复制您填写的内容，再刷新页面。
nothing_to_undo: 这个病例没有可撤销的修改。
new_identifiers: 以下内容可能暴露患者身份：{words}。请删除后再保存。
not_saved: 尚未保存。
sets_answers_aside: 有 {n:,} 份回答针对的是原来的病历或提示词，保存后将不再参与排名。
may_keep: 如果患者和问题都没变，只是改了措辞，可以保留这些回答。
cannot_keep: 指标或数字已经改变，或新的措辞已另有回答，因此无法保留。撤销修改后它们即可恢复。
sets_scores_aside: 有 {n:,} 份回答的医生评分依据的是原来的参考答案或分值。改动条目的评分将被搁置，撤销修改后即可恢复。
sets_grades_aside: 评审模型已按原来的参考答案或病历评过 {n:,} 份回答，保存后须重新评分。
has_an_item: 参考答案中已有这一项，请点开原条目修改。
