unknown: 未知字段“{name}”。{fix}
did_you_mean: 是否想写“{name}”？
use_one_of: 请从以下选项中选择：{names}。
yes_for_number: 应为整数，而不是“是”或“否”。
empty: 为空，请填写。
not_fields: "应为若干行 `字段: 值`，而不是 {found}。"
not_a_list: 应为列表（如 [a, b]），而不是 {found}。
not_a_choice: 应为 {others} 或 {last}，而不是 {found}。
other: "{found} 不符合要求（{problem}）。"
other/plain: "此处不能使用 {found}。"
pydantic_missing: 缺失，请补上。
pydantic_literal_error: 应为 {expected}，而不是 {found}。
pydantic_string_type: 应为文字，而不是 {found}。
pydantic_int_type: 应为整数，而不是 {found}。
pydantic_int_parsing: 应为整数，而不是 {found}。
pydantic_int_from_float: 应为整数，而不是小数 {found}。
pydantic_float_type: 应为数字，而不是 {found}。
pydantic_float_parsing: 应为数字，而不是 {found}。
pydantic_finite_number: 应为有限的数字，而不是 {found}。
pydantic_bool_type: 应为 true 或 false，而不是 {found}。
pydantic_bool_parsing: 应为 true 或 false，而不是 {found}。
pydantic_greater_than: 应大于 {limit}，而不是 {found}。
pydantic_greater_than_equal: 应大于或等于 {limit}，而不是 {found}。
pydantic_less_than: 应小于 {limit}，而不是 {found}。
pydantic_less_than_equal: 应小于或等于 {limit}，而不是 {found}。
pydantic_too_short: 列表（{field_type}）至少应有 {min_length} 项，而 {found} 只有 {actual_length} 项。
pydantic_too_short/plain: 至少应有 {min_length} 项。
pydantic_string_too_short: 至少应有 {min_length} 个字符，而不是 {found}。
pydantic_string_too_long: 最多 {max_length} 个字符，而不是 {found}。
pydantic_string_pattern_mismatch: 应符合格式“{pattern}”，而不是 {found}。
no_words: 为空。请填写文字，或写上 `en:` 和 `zh:` 两行。
