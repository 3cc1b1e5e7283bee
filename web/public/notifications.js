// Phones show a notification only through a service worker. This one caches nothing.
self.addEventListener("notificationclick", (event) => {
  const { url } = event.notification.data;
  event.notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then((pages) => {
      const table = pages.find((page) => page.url === url);
      return table ? table.focus() : self.clients.openWindow(url);
    }),
  );
});
