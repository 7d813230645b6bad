declare module "#legacy/*";
