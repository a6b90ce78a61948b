the_case: 病例
the_model: 模型
the_facts: 患者信息
the_facts/plain: 有一项超出合理范围，或与其他项目矛盾
the_settings: '{file}'
the_settings/plain: 研究的设置
copy: '{title}（副本）'
not_on_offer: 没有“{name}”这个选项。{suggestion}
not_on_offer/plain: 没有这个选项。打开本页之后研究可能已被修改，请刷新页面。
study_exists: 这个文件夹中已有一项研究，请打开它的总览页。
case_count: 病例数应在 1～{most} 之间。
hub_name: 本机模型须按它在模型库中的名称填写，如 Qwen/Qwen3-0.6B。
