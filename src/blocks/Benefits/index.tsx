export { BenefitList as Benefits } from '../../features/benefits/BenefitList';
