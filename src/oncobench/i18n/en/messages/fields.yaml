unknown: unknown field '{name}'. {fix}
did_you_mean: Did you mean '{name}'?
use_one_of: "Use one of: {names}."
yes_for_number: should be a whole number, not yes or no.
empty: is empty. Fill it in.
not_fields: "should be a set of `field: value` lines, not {found}."
not_a_list: should be a list, as in [a, b], not {found}.
not_a_choice: should be {others} or {last}, not {found}.
other: "{problem}, not {found}."
other/plain: "{found} cannot be used here."
pydantic_missing: is missing. Add it.
pydantic_literal_error: should be {expected}, not {found}.
pydantic_string_type: should be a valid string, not {found}.
pydantic_int_type: should be a valid integer, not {found}.
pydantic_int_parsing: should be a valid integer, unable to parse string as an integer, not {found}.
pydantic_int_from_float: should be a valid integer, got a number with a fractional part, not {found}.
pydantic_float_type: should be a valid number, not {found}.
pydantic_float_parsing: should be a valid number, unable to parse string as a number, not {found}.
pydantic_finite_number: should be a finite number, not {found}.
pydantic_bool_type: should be a valid boolean, not {found}.
pydantic_bool_parsing: should be a valid boolean, unable to interpret input, not {found}.
pydantic_greater_than: should be greater than {limit}, not {found}.
pydantic_greater_than_equal: should be greater than or equal to {limit}, not {found}.
pydantic_less_than: should be less than {limit}, not {found}.
pydantic_less_than_equal: should be less than or equal to {limit}, not {found}.
pydantic_too_short: "{field_type} should have at least {min_length} {min_length:item|items} after validation, not {actual_length}, not {found}."
pydantic_too_short/plain: "needs at least {min_length} {min_length:item|items}."
pydantic_string_too_short: String should have at least {min_length} {min_length:character|characters}, not {found}.
pydantic_string_too_long: String should have at most {max_length} {max_length:character|characters}, not {found}.
pydantic_string_pattern_mismatch: String should match pattern '{pattern}', not {found}.
no_words: is empty. Give some text, or `en:` and `zh:` lines.
