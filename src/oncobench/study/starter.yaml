# What this study runs. Lines that start with # are notes or examples: remove the # to use one.

# title: Web chats on occult invasion

# The language of the prompts and of the report, such as en or zh.
language: en

# Bundled cases by id (`oncobench cases` lists them), or your own case files by path.
cases: [occult-invasion]

# With no API key, leave `models` out: copy `oncobench prompt occult-invasion` into a web chat, save each
# answer as a text file, and `oncobench import` the files.
# Keys are read from the environment (OPENAI_API_KEY, DEEPSEEK_API_KEY, ...), never from this file.
# models:
#   - {name: gpt, model: openai/gpt-4o}
#   - {name: deepseek, model: deepseek/deepseek-chat}
#   - {name: ward, model: openai/medgemma, base_url: "http://127.0.0.1:8000/v1"}
#   - {name: small, model: local/HuggingFaceTB/SmolLM2-360M-Instruct}

# With no judge, the offline rules grade. A list of judges makes a jury.
# judge: {model: anthropic/claude-sonnet-4-5}
# A judge also reads what each answer advises. To have a model only read, name it as the `reader`.

# Fresh conversations for each model and case.
repeats: 3

# Stop each run at about this many US dollars. `batch: true` on an openai/ or anthropic/ model halves its price.
# max_cost: 20

# Calls at once to each endpoint.
concurrency: 8
