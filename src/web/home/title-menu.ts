import { isSubmenu, type MenuId, type TitleItem, type TitleMenu, titleMenu } from "../../play/presenters/title.ts";
import { useApp } from "../shell/app.ts";
import { lastMenu, link } from "../shell/routes.ts";
import { useFreshProfile } from "../shell/use-fresh-profile.ts";

export function useTitleMenu(menu: MenuId): TitleMenu<"browser"> {
  const { text, welcome, remote } = useApp();
  const profile = useFreshProfile();
  lastMenu.href = link(menu === "title" ? "" : `menu/${menu}`);
  return titleMenu(text, { frontEnd: "browser", profile, welcome, hasServer: remote !== null }, menu);
}

export const linkTo = ({ id }: TitleItem): string => link(isSubmenu(id) ? `menu/${id}` : id);
