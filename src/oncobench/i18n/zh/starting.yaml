shelf:
  title: 我的研究
  all: 全部研究
  none: 还没有研究。
  changed: 最近修改
  open: 打开
  unreadable: 无法读取其设置。打开后可查看原因。
  demo: 查看演示
  demo_note: 同一病例的两组预先写好的示例回答，以及 oncobench 据此得出的结论。无需密钥，也无需下载。
  open_demo: 打开演示
  new: 新建研究
  new_note: 下一页可选择病例。
  begin: 开始
  folder: 每项研究是 {folder} 中的一个文件夹
demo:
  title: oncobench 演示
  careful: 严谨示例
  erratic: 多变示例
outputs:
  print: 打印结论
  patients: 患者页面
  publish: 发布
  lead: 先检查所有文字中是否含有患者身份信息，再把结果做成网站，存放在本机的文件夹中。网站包含对各病例的回答，不含患者表格中的任何一行。不会上传任何内容。
  mask: 遮盖检查发现的内容，而不是拒绝发布
  name_raters: 显示病例评分者和答案审核者的姓名
  make: 检查并生成网站
  written: 网站已保存在 {folder}
  read: 查看网站
  read_first: 检查只能发现疏漏，不能代替去标识化。上传前请通读网站。
standing:
  would_hide: 改为 {questions} 个问题后，将有 {n} 份评分不再计入结果。评分不会被删除，改回原来的数目即可恢复。如要继续，请勾选后再次保存。
  hide: 不将这些评分计入结果
  hidden: 有 {n} 份评分未计入结果，因为相应的问题或模型已不在研究中。
