bad_cap: 费用上限须为不小于 0 的美元金额。
cap_needs_prices: '未发送任何内容：本次运行设有费用上限，但 {names} 的价格未知。请为其填写 `price`（每百万词元的美元价格），例如 `price: {{input: 2.5, output: 10}}`。自有服务器可都填 0。'
forecast: '{model} 约需 {cost}。'
forecast_unknown: '{model} 的费用未知：未填写 `price`。'
no_price_here: '`{provider}` 模型不计费，因此不接受 `price`。'
spent: 本次运行约花费 {cost}。
spent_at_least: 本次运行约花费 {cost}，另有 {n:,} 条回复价格未知，未计入。
