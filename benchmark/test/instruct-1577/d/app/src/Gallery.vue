<template>
  <div class="cards">
    <figure v-for="(item, i) in items" :key="i">
      <img :src="item.src" :alt="item.caption" />
      <figcaption>{{ item.caption }} <small v-if="item.by">by {{ item.by }}</small></figcaption>
    </figure>
  </div>
</template>

<script>
export default { props: ["items"] };
</script>
