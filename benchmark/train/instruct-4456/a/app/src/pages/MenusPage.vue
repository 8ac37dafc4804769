<template>
  <el-card header="Menu bar">
    <el-menu mode="horizontal" default-active="1" :ellipsis="false">
      <el-menu-item index="1">Inbox</el-menu-item>
      <el-menu-item index="2">Drafts</el-menu-item>
      <el-menu-item index="3">Archive</el-menu-item>
    </el-menu>
  </el-card>
  <el-card header="Side menu">
    <el-menu default-active="1" style="width: 220px">
      <el-menu-item index="1">Profile</el-menu-item>
      <el-menu-item index="2">Billing</el-menu-item>
    </el-menu>
  </el-card>
</template>
