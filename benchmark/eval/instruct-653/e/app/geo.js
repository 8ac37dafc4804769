// 地区と現在地の代表座標
const AREAS = {
  '新宿区西新宿': [35.6896, 139.6917],
  '台東区浅草': [35.7148, 139.7967],
  '世田谷区三軒茶屋': [35.6435, 139.6700],
  '江東区豊洲': [35.6550, 139.7960],
  '北区赤羽': [35.7780, 139.7210]
};
const SPOTS = { '東京駅': [35.6812, 139.7671], '品川駅': [35.6285, 139.7388], '池袋駅': [35.7295, 139.7109] };

function measure(spot, area) {
  const north = (AREAS[area][0] - SPOTS[spot][0]) * 111;
  const east = (AREAS[area][1] - SPOTS[spot][1]) * 90.2;
  return { north, east, km: Math.hypot(north, east).toFixed(1) };
}
