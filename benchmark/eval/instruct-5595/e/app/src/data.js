export const categories = [
  { name: '开发工具', count: 2 },
  { name: '新闻资讯', count: 2 },
  { name: '在线学习', count: 1 },
  { name: '生活服务', count: 1 },
]

export const initialSites = [
  { id: 1, title: '码栈', url: 'https://mazhan.example.com', note: '代码托管与协作', category: '开发工具' },
  { id: 2, title: '接口工坊', url: 'https://apishop.example.com', note: '接口调试与文档', category: '开发工具' },
  { id: 3, title: '晨光日报', url: 'https://chenguang.example.com', note: '每日要闻速览', category: '新闻资讯' },
  { id: 4, title: '科技前哨', url: 'https://qianshao.example.com', note: '科技行业动态', category: '新闻资讯' },
  { id: 5, title: '青禾课堂', url: 'https://qinghe.example.com', note: '免费公开课程', category: '在线学习' },
  { id: 6, title: '邻里菜谱', url: 'https://caipu.example.com', note: '家常菜做法', category: '生活服务' },
]
