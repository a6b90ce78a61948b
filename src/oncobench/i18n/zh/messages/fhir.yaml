only_given: FHIR 只列出已给予的治疗，因此没有对应资源的治疗视为未知，而非未给予。与实际治疗的一致性仅就已给予的治疗计算。
left_out: 剔除{what}：{count}。
not_fhir: "{path}：不是 FHIR JSON，因此需要映射。请把 `mapping` 设为 duke 或 tcga，或用 `oncobench map FILE > mapping.yaml` 起草一份。"
no_patient: "{path}：没有 FHIR Patient 资源。请提供 FHIR R4 的 JSON 或 NDJSON 文件，或存放它们的文件夹。"
other_patients: 未患乳腺癌的患者
no_cancer: "{path}：{count} 位患者都没有乳腺癌的 Condition 资源。请一并导出 Condition 资源。"
other_attachments: 既非文本、也非文件夹内图像的附件
bad_attachment: "{path}：有附件不是 base64 编码的 {charset} 文本。请重新导出。"
bad_date: "{path}：“{date}”不是 FHIR 日期。请写成 2024-03-31 的形式。"
other_json: 不属于 FHIR 资源的 JSON
misspelt_type: "{path}：“{written}”不是有效的 resourceType。请写作 {meant}。"
unread_type: 不予读取的 {kind} 资源
patient_absent: 所属患者不在文件中的资源
patient_unnamed: 未注明患者的资源
no_id: "{path}：有 Patient 资源缺少 `id` 和 `fullUrl`，请补上。"
shared_id: "{path}：有 Patient 资源与 {other} 中的一位编号相同，出生日期却不同。请为每位患者使用各自的编号。"
not_json: "{path}：不是有效的 JSON（{cause}）。请重新导出为 FHIR R4 JSON。"
not_json/plain: "{path}：不是有效的 JSON。请重新导出为 FHIR R4 JSON。"
too_deep: "{path}：嵌套层数过多，不是 FHIR。请重新导出。"
bad_bundle: "{path}：有 Bundle 的 `entry` 不是条目列表。请重新导出。"
no_type: "{path}：有资源缺少 `resourceType`。请重新导出。"
place: "{place}（{why}）"
why_other_organ: 其他器官
why_undated_with_relapse: 无日期，且患者曾复发
why_not_read: 未读取
why_which_stage: 临床分期还是病理分期？
why_other_reason: 用于复发或其他原因
why_other_side: 对侧
why_no_date: 无日期
why_not_confirmed: 未确诊
why_spread: 转移或复发
why_undated_relapse: 复发，无日期
why_other_cancer: 其他癌症
