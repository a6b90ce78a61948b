ENOENT: 文件或文件夹不存在
EACCES: 没有权限，或文件正被其他程序占用
EPERM: 系统不允许这项操作
EISDIR: 这是文件夹，不是文件
ENOTDIR: 路径中有一段不是文件夹
EEXIST: 已有同名文件
ENOSPC: 磁盘空间不足
EROFS: 磁盘为只读
ENAMETOOLONG: 文件名过长
SQLITE_FULL: 磁盘空间不足
SQLITE_BUSY: 数据库正被其他程序占用
SQLITE_CORRUPT: 数据库文件已损坏
SQLITE_NOTADB: 不是数据库文件
SQLITE_CANTOPEN: 无法打开数据库文件
SQLITE_READONLY: 数据库为只读
other: '{said}'
other/plain: 系统错误 {code}
